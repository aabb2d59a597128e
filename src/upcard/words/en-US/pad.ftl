pad-brought-forward = Carried over
