"""Tables of measurements.

`delimited`, `markdown` and `workbook` are the readers. Each makes a `Grid` of its file, `reshape` brings that to a row
for each trial, and `table` does the rest.
"""
