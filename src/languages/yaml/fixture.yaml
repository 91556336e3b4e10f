name: CI
"on": [push,
  pull_request]

jobs:
  # Runs after the tests.
  deploy: &deploy
    runs-on: linux # not: a key
    steps:
    - uses: checkout@v4
    - name: Ship
      run: |
        # not a comment
        target: production
    {{- if .Values.labels }}
    labels: {
      tier: web
    }
    {{- end }}
  note:
    "Mind: this
    goes: on"
---
- - nested
  - http://example.com:80
