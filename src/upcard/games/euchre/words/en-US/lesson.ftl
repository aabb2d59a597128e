euchre-lesson-pack = Euchre has only nines and up, and Íris, across from you, is your partner.
