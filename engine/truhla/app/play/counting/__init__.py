"""The sums that a learner is asked at the table: the question, its pad and its picture."""
