"""The advisers of the games on squared paper."""
