rules: pig
about: |
  Two "lines"
  of text.
variants:
  Long game:
    about: "Łódź \u00A0"
    settings:
      goal: 200
      die: d{1,2,6}
