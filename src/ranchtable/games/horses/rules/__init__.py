"""The rules that the games with horses share: cards, piles, contests, shows and friendship."""
