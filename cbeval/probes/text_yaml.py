"""YAML in which every scalar stays text, so that `Yes`, `No` and `1.10` reach the model as typed."""

import yaml

TextLoader = yaml.CBaseLoader
