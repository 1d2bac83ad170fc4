placement-mixed-about = Bots and people share atolls. In the stock rulesets the first few fill side by side, so that even two people can fight.
placement-together-about = People share atolls of their own, against the bots. Islands in one atoll cannot fight each other.
placement-rivals-about = No two people share an atoll, and alliances are small.
