"""From a message to its acts: candidates, clauses, models and gates. `reader.py` has the steps in order."""
