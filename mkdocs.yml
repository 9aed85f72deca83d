site_name: scalewatch
# The site fetches nothing from elsewhere, and also opens from a folder.
use_directory_urls: false
theme:
  name: readthedocs
  highlightjs: false
extra_css: [site.css]
markdown_extensions: [pymdownx.superfences, pymdownx.highlight]
validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn
nav:
  - Start: index.md
  - Guides:
      - tutorial.md
      - files.md
      - recordings.md
      - drift.md
      - explain.md
      - commits.md
      - sizing.md
      - operations.md
      - dashboard.md
  - Concepts:
      - concepts.md
  - Reference:
      - reference.md
      - experiments.md
      - clusters.md
      - gpu.md
      - history.md
      - database.md
      - warnings.md
      - methods.md
      - benchmarks.md
      - architecture.md
  - Studies:
      - studies/dask.md
      - studies/postgresql.md
      - studies/deadline.md
      - studies/joblib.md
