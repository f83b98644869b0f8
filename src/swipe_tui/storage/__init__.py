"""Everything kept on disk: the store, settings, users' files and caches."""
