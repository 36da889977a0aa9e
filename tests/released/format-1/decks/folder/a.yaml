cards: {First: From YAML.}
