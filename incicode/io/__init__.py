"""Tables in; tables and workbooks out."""
