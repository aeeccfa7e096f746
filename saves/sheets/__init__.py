"""Tables that people keep, as text or as workbooks: their cells, and changes to them."""
