"""Tables of measurements.

`delimited` and `workbook` are the readers. Each makes a `Grid` of its file, and `table` does the rest.
"""
