"""The one reader of price files and of the tables that go with them."""
