recipe: default.v1
assistant_id: balcao
language: pt

pipeline:
  - name: balcao.nlu.reader.ActReader

policies:
  - name: RulePolicy
