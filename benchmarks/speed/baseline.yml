# Rasa 3.6's default pipeline and policies, with our reader on DIET's guess, as the actions cannot work without acts.
# DIET trains for 15 epochs instead of 100, which changes how long it trains and not how long it takes to answer.
recipe: default.v1
assistant_id: baseline
language: pt

pipeline:
  - name: WhitespaceTokenizer
  - name: RegexFeaturizer
  - name: LexicalSyntacticFeaturizer
  - name: CountVectorsFeaturizer
  - {name: CountVectorsFeaturizer, analyzer: char_wb, min_ngram: 1, max_ngram: 4}
  - {name: DIETClassifier, epochs: 15, constrain_similarities: true, ranking_length: 0}
  - name: EntitySynonymMapper
  - {name: ResponseSelector, epochs: 100, constrain_similarities: true}
  - {name: FallbackClassifier, threshold: 0.3, ambiguity_threshold: 0.1}
  - name: benchmarks.speed.baseline_reader.BaselineReader

policies:
  - name: MemoizationPolicy
  - name: RulePolicy
  - {name: UnexpecTEDIntentPolicy, max_history: 5, epochs: 100}
  - {name: TEDPolicy, max_history: 5, epochs: 100, constrain_similarities: true}
