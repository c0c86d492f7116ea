web: cardtable serve --host 0.0.0.0
