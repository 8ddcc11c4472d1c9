"""The advisers of this family."""
