"""The paintings on the cards that offer each rule set."""
