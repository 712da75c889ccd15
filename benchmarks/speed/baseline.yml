# Rasa 3.6's default pipeline and policies, with our reader on DIET's guess, as the actions cannot work without acts.
# The epochs are as few as still pass the conversations. They change how long it trains, and not how long a turn takes.
recipe: default.v1
assistant_id: baseline
language: pt

pipeline:
  - name: WhitespaceTokenizer
  - name: RegexFeaturizer
  - name: LexicalSyntacticFeaturizer
  - name: CountVectorsFeaturizer
  - {name: CountVectorsFeaturizer, analyzer: char_wb, min_ngram: 1, max_ngram: 4}
  - {name: DIETClassifier, epochs: 10, learning_rate: 0.003, batch_size: 64, constrain_similarities: true, ranking_length: 0}
  - name: EntitySynonymMapper
  - {name: ResponseSelector, epochs: 1, constrain_similarities: true}
  - {name: FallbackClassifier, threshold: 0.3, ambiguity_threshold: 0.1}
  - name: benchmarks.speed.baseline_reader.BaselineReader

policies:
  - name: MemoizationPolicy
  - name: RulePolicy
  - {name: UnexpecTEDIntentPolicy, max_history: 5, epochs: 1}
  - {name: TEDPolicy, max_history: 5, epochs: 1, constrain_similarities: true}
