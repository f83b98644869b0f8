"""The screens for practising alone."""
