"""Each theme's colours, for the terminal and the phones alike."""

# `letter` goes on a plain `tile`; `ink` goes on every other filled colour. p0 to p7 are players.
ROLES = "ground panel text muted faint accent good bad tile letter ink p0 p1 p2 p3 p4 p5 p6 p7"
PALETTES = {
    "dark": "10191c 1f2e33 e9e6dc 9aabad 4d6468 ffc94d 7ddc8a ff7d73 f3e7c9 2b2118 10191c"
    " ff8f6b 62c7f5 9be070 d9a0ff ffd966 5fe0c8 ff94c2 aeb8ff",
    "light": "faf6ec e9e1cd 26231e 665f52 a39a85 945a00 1d7330 b82820 e6cf9c 2b2118 ffffff"
    " b83c14 0b62a8 2f7314 7d35b5 7d6400 00716b b82468 4248b8",
    "high-contrast": "000000 303030 ffffff e4e4e4 a8a8a8 ffff00 00ff5f ff8787 ffffff 000000 000000"
    " ffaf5f 00d7ff 87ff00 ff87ff ffff87 00ffd7 ffafaf afafff",
    # The players' colours follow Okabe and Ito's set, and nothing is told by red against green.
    "colour-blind": "14171c 262c36 f0f0f0 aab2bd 5c6675 f0e442 56b4e9 f0a020 f3eee2 1a1a1a 101010"
    " e69f00 56b4e9 1fbf92 dc8fba f0e442 6f9bff f07a38 c8c8c8",
}
