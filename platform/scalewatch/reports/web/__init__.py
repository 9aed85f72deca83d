"""Answers as HTML, which the dashboard and `report` share. Users' text is escaped wherever it stands."""
