"""The common dice table, the default one, and the parts that dice tables share."""
