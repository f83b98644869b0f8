"""SWIPE in progress: a sitting on the record, the session round it, and the night round that."""
