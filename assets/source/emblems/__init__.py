"""Icons, crests, weapon badges, ranks, the wreath, the trophy and the title mark."""
