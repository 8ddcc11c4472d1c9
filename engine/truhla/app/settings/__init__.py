"""The settings, with saving and restoring a backup."""
