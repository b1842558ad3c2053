"""A pack's model: it weighs what the rules found against the report's words, and gives each code a probability.

    parsed reports -> features -> scorer -> layer
                      (terms and  (each sentence, and   (a probability and an evidence
                      findings)   the whole report)     sentence for each code)

`model.PackModel` is the public class, and `training` fits it. Only training loads scikit-learn.
"""
