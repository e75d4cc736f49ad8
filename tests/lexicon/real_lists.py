"""Files as a club, a teacher or a spreadsheet makes them: (text, the words or what a refusal says).

The first dozen are of the kinds that version 1 misread.
"""

# ruff: noqa: E501

ASKS = "--column"

MISREAD_ONCE = {
    "phrases.csv": ("mot,remarque\nor,\ndonc,\nparce que,\nafin que,\nsans que,\n", "OR DONC"),
    "comments.csv": ("Mot;Avis\npomme;\nwok;admis en 2004\nlune;\nété;\n", "POMME WOK LUNE ETE"),
    "new.csv": (
        "Nouveau mot;Synonyme\nglorb;boule\nzigouif;truc\nplouz;rat\n",
        "GLORB ZIGOUIF PLOUZ",
    ),
    "array.js": ('const mots = ["lune", "rose", "loup"];\n', "LUNE ROSE LOUP"),
    "nested.json": ('{"langue":"fr","mots":{"lune":3,"rose":5,"loup":9}}', "LUNE ROSE LOUP"),
    "null.json": ('["lune",null,"rose",true]', "LUNE ROSE"),
    "sections": (
        "Mots de 2 lettres\nKA WU XI\nAY\n\nMots de 3 lettres\nKIF ZEN\n",
        "KA WU XI AY KIF ZEN",
    ),
    "letters": (
        "J : je, jeu, jus\nX : xi, axe\nY : yak, yen, yin\n",
        "JE JEU JUS XI AXE YAK YEN YIN",
    ),
    "fixed": ("mot       total\nlune      12\nex aequo  3\nrose      21\n", "LUNE ROSE"),
    "elisions": ("lune\nlorsqu'\nrose\naujourd'\n", "LUNE ROSE"),
    "booleans.csv": ("mot;n\nlune;4\nFAUX;16\nVRAI;7\nSNCF;0\nrose;4\n", "LUNE FAUX VRAI ROSE"),
    "latin-9": ("lune\nsœur\nbœuf\n".encode("iso8859_15"), "LUNE SOEUR BOEUF"),
}

CLUB = {
    "uneven letters": ("K : ka\nW : won, wok\nX : xi\nZ : zen\n", "KA WON WOK XI ZEN"),
    "headings in capitals": (
        "MOTS EN K\nKA KIF KIT\n\nMOTS AVEC UN W\nWU WOK\n",
        "KA KIF KIT WU WOK",
    ),
    "draws": (
        "AEINRST ARISENT ENTRAIS RATINES\nAEILNRT LATRINE RALENTI\nACEINRT CERTAIN\n",
        "ARISENT ENTRAIS RATINES LATRINE RALENTI CERTAIN",
    ),
    "draws with a colon": (
        "AEINRST : ENTRAIS, RATINES\nAEILNRT : LATRINE\nACEINRT : CERTAIN, CRAINTE\n",
        "ENTRAIS RATINES LATRINE CERTAIN CRAINTE",
    ),
    "game sheet": (
        "Partie du 12 mars\n\nCoup  Tirage   Mot       Réf  Score\n1     AEIKNRS  SKIERA    H4   50\n2     N+OUVTE  ENVOUTA   9B   72\n3     -WAGONS  WAGONS    A8   61\n",
        "SKIERA ENVOUTA WAGONS",
    ),
    "scores on a line": (
        "KA (11), WU (11), XI (11)\nKIF (15), WOK (21), ZEN (12)\n",
        "KA WU XI KIF WOK ZEN",
    ),
    "new words": (
        "NOUVEAUTÉS 2024\n\nAFTER n.m. Soirée tardive.\nBOBUN n.m. Plat vietnamien.\nCHILLER v.i. Se détendre.\nDAB n.m. Geste.\n",
        "AFTER BOBUN CHILLER DAB",
    ),
    "feminines": (
        "AMI, E adj. Proche.\nCHAT, TE n. Félin.\nWOK n.m. Poêle.\nZEN adj. inv. Calme.\n",
        "AMI CHAT WOK ZEN",
    ),
    "pages": (
        "Club de Niort - page 1\nAMI BAL COQ DOS\nFEU GAZ JUS KIT\n\fClub de Niort - page 2\nLAC MER NID OIE\nPOT RIZ SEL TAS\n",
        "AMI BAL COQ DOS FEU GAZ JUS KIT LAC MER NID OIE POT RIZ SEL TAS",
    ),
    "an e-mail": (
        "Bonjour à tous,\n\nVoici les mots acceptés cette année :\n\nKALE\nWOK\nVLOG\nYUZU\nTOFU\n\nBonne semaine,\nMartine\n",
        "KALE WOK VLOG YUZU TOFU",
    ),
    "themes": (
        "Animaux\nYACK\nZÉBU\nOKAPI\nPlantes\nYUCCA\nKUDZU\n",
        "YACK ZEBU OKAPI YUCCA KUDZU",
    ),
    "themes in capitals": (
        "ANIMAUX\nYACK ZÉBU OKAPI\nLYNX KOALA WAPITI\n\nPLANTES\nYUCCA KUDZU GINKGO\n",
        "YACK ZEBU OKAPI LYNX KOALA WAPITI YUCCA KUDZU GINKGO",
    ),
    "initials": ("A\nAXE\nAXIS\n\nB\nBOX\nBOXE\n\n- C -\nCOXAL\n", "AXE AXIS BOX BOXE COXAL"),
    "a total": ("KA;11\nWU;11\nKIF;15\nZEN;12\nTotal;49\n", "KA WU KIF ZEN"),
    "allowed and not.csv": ("Mots acceptés;Mots refusés\nwok;kiff\nzen;lol\nkale;ok\n", ASKS),
    "by length.csv": (
        "2 lettres;3 lettres;4 lettres\nKA;KIF;KIWI\nWU;WOK;YACK\n;ZEN;ZEBU\n;;JAZZ\n",
        "KA WU KIF WOK ZEN KIWI YACK ZEBU JAZZ",
    ),
}

TEACHER = {
    "articles": (
        "Les mots de la semaine\n\nle chat\nla maison\nl'école\nun arbre\ndes fleurs\n",
        "CHAT MAISON ECOLE ARBRE FLEURS",
    ),
    "dictation": (
        "Dictée n°3\nNoms : un chat, une maison, l'école\nVerbes : manger, courir, lire\nAdjectifs : grand, petit\n",
        ASKS,
    ),
    "weeks": ("Semaine 1\nchat\nchien\n\nSemaine 2\nlune\nrose\n", "CHAT CHIEN LUNE ROSE"),
    "days": ("Lundi : chat, chien, loup\nMardi : lune, rose, miel\n", ASKS),
    "bulleted themes": (
        "animaux\n- chat\n- chien\nfruits\n- pomme\n- poire\n",
        "CHAT CHIEN POMME POIRE",
    ),
    "english.csv": (
        "Anglais;Français\nhouse;maison\ndog;chien\ntree;arbre\n",
        "MAISON CHIEN ARBRE",
    ),
    "flash cards": (
        "maison\thouse\nchien\tdog\narbre\ttree\nlune\tmoon\n",
        "MAISON CHIEN ARBRE LUNE",
    ),
    "expressions": ("pomme de terre\nchou\nsac à dos\narc en ciel\ncarotte\n", "CHOU CAROTTE"),
    "pairs or phrases": ("carte postale\nchat\nfeu rouge\nrouge gorge\nlune\n", ASKS),
    "a poem": (
        "Le vent souffle sur la plaine\nEt la pluie tombe dans les bois\nLe chat dort au coin du feu\nEt la nuit vient sur le toit\n",
        ASKS,
    ),
    "genders": (
        "chat (m)\nmaison (f)\nami(e)\nlaver (se)\n(se) lever\n",
        "CHAT MAISON AMI LAVER LEVER",
    ),
    "numbered on a line": (
        "1. chat   2. chien   3. loup\n4. lune   5. rose   6. miel\n",
        "CHAT CHIEN LOUP LUNE ROSE MIEL",
    ),
    "definitions below": (
        "chat\n    petit félin de la maison\nwok\n    poêle venue de Chine\nzen\n    qui est très calme\n",
        "CHAT WOK ZEN",
    ),
    "capitalised by Word": (
        "Chat : petit félin.\nWok : poêle chinoise.\nÉté : saison chaude.\n",
        "CHAT WOK ETE",
    ),
    "syllables.csv": (
        "Mot;Syllabes;Niveau\nmaison;mai-son;CP\nlapin;la-pin;CP\nécole;é-co-le;CE1\n",
        "MAISON LAPIN ECOLE",
    ),
}

SPREADSHEET = {
    "a form.csv": (
        '"Horodateur","Votre prénom","Quel mot proposez-vous ?"\n"2024/03/01 10:02","Léa","wok"\n"2024/03/02 11:15","Paul","kale"\n"2024/03/02 18:40","Zoé","yuzu"\n',
        "WOK KALE YUZU",
    ),
    "not from A1.csv": (";;;\n;;Mot;Points\n;;lune;4\n;;rose;4\n;;;\n;;loup;6\n", "LUNE ROSE LOUP"),
    "one column.csv": ("Mots autorisés\nlune\nrose\nloup\n", "LUNE ROSE LOUP"),
    "a label in capitals.csv": ("Libellé\nLUNE\nROSE\nLOUP\n", "LUNE ROSE LOUP"),
    "two exports.csv": ("mot;points\nlune;4\nrose;4\nmot;points\nloup;6\n", "LUNE ROSE LOUP"),
    "errors.csv": ("mot;points\nlune;#N/A\n#REF!;4\nrose;4\n#N/A;\nloup;6\n", "LUNE ROSE LOUP"),
    "pandas.csv": (",word,len\n0,lune,4\n1,rose,4\n2,loup,4\n", "LUNE ROSE LOUP"),
    "side by side.csv": ("Mot;Pts;;Mot;Pts\nka;11;;kif;15\nwu;11;;wok;21\n", ASKS),
    "merged cells.csv": (
        "Animaux;chat\n;chien\n;loup\nFruits;pomme\n;poire\n;kiwi\n",
        "CHAT CHIEN LOUP POMME POIRE KIWI",
    ),
    "who said it.csv": (
        "Léa;wok;21\nPaul;zen;12\nMartine;kiwi;22\nLéa;yack;24\n",
        "WOK ZEN KIWI YACK",
    ),
    "invented, with no header.csv": ("glorb;boule\nzigouif;truc\nschmol;objet\n", ASKS),
    "pasted in one column.csv": ("AMI BAL COQ;;\nDOS FEU GAZ;;\n", "AMI BAL COQ DOS FEU GAZ"),
    "words.yaml": ("langue: fr\nmots:\n  - lune\n  - rose\n  - loup\n", "LUNE ROSE LOUP"),
    "words.sql": (
        "INSERT INTO mots VALUES ('lune');\nINSERT INTO mots VALUES ('rose');\n",
        "no word",
    ),
}

PROGRAMS = {
    "set.js": ('export const MOTS = new Set(["lune", "rose", "loup"]);\n', "LUNE ROSE LOUP"),
    "words.py": ('import json\nmots = ["lune", "rose"]\nprint(mots)\n', "LUNE ROSE"),
    "noted.js": ('const mots = [\n  "lune",\n  "rose", // rare\n];\n', "LUNE ROSE"),
    "two.js": ('const a = ["lune"];\nconst b = ["rose"];\n', "is code"),
    "string.json": ('{"langue":"fr","mots":"lune rose loup"}', "LUNE ROSE LOUP"),
}

TITLES = {
    "a plural on top": ("mots\nwok\nka\nzen\nyack\n", "WOK KA ZEN YACK"),
    "a plural in its place": ("mots\nnid\noies\npot\n", "MOTS NID OIES POT"),
    "above a gap": ("LISTE\n\nWOK\nKA\nZEN\nYACK\n", "WOK KA ZEN YACK"),
    "a theme above a gap": ("Cuisine\n\nfour\nlouche\npoêle\n", "FOUR LOUCHE POELE"),
    "without the list's commas": ("mot\nwok,\nka,\nyack,\n", "WOK KA YACK"),
    "a count": ("120 mots\n1 lune\n2 wok\n3 fleurs\n", "LUNE WOK FLEURS"),
    "particulars": ("CLUB : NIORT\nDATE : 12/03\n\nWOK\nKA\nZEN\nYACK\n", "WOK KA ZEN YACK"),
    "particulars over a table": ("Liste : mots du club, 2024\nwok;;\nka;;\n", "WOK KA"),
    "above three words in order": ("mot\nas\ndemandés\nors\n", "AS DEMANDES ORS"),
    "one heading twice": ("POINT → points\nMONTRE → montres\nLYS → lys\n", "POINT MONTRE LYS"),
    "a pupil's sheet": ("Nom : ____\nClasse : CE1\n\nChat\nLoup\nChien\n", "CHAT LOUP CHIEN"),
    "underlined": ("BÊTES\n-----\nCHAT\nCHIEN\n\nFRUITS\n-----\nPOMME\n", "CHAT CHIEN POMME"),
    "nouns.csv": ("nom;genre\nchat;m\nlune;f\nrose;f\n", "CHAT LUNE ROSE"),
    "a tag is no heading": (
        "français nom\nvite adv\nlune nom\nzen adj\n",
        "FRANCAIS VITE LUNE ZEN",
    ),
    "by nature.csv": (
        "Noms;Verbes;Adjectifs\nchat;lire;grand\nlune;courir;bleu\n",
        "CHAT LIRE GRAND LUNE COURIR BLEU",
    ),
    "a missing definition": ("chat : petit félin\nlune :\nrose : une fleur\n", "CHAT LUNE ROSE"),
}

CAPITALS = {
    "the first word": ("Chat\nchien\nlune\nrose\n", "CHAT CHIEN LUNE ROSE"),
    "the first row.csv": ("Mot;Points\nLune;4\nchien;10\nrose;4\n", "LUNE CHIEN ROSE"),
    "each line's first": (
        "Chat, loup, Paris.\nPomme, kiwi, poire.\n",
        "CHAT LOUP POMME KIWI POIRE",
    ),
    "a name first": ("Bordeaux\nchien\nlune\nrose\n", "CHIEN LUNE ROSE"),
    "a theme first": ("Animaux\nchat\nchien\nloup\n", "CHAT CHIEN LOUP"),
    "added in lower case": ("WOK\nKA\nZEN\nKIF\nWU\nkiwi\nyuzu\n", "WOK KA ZEN KIF WU KIWI YUZU"),
    "one slip": ("Chat\nChien\nlune\nRose\nLoup\n", "CHAT CHIEN LUNE ROSE LOUP"),
}

COLUMNS = {
    "anagrams": (
        "CHIEN = NICHE = CHINE\nAIMER = MARIE = RAMIE\n",
        "CHIEN NICHE CHINE AIMER MARIE RAMIE",
    ),
    "the same twice": ("aller\taller\t1\nride\tride\t2\nwok\twok\t3\n", "ALLER RIDE WOK"),
    "some English is French": (
        "créa - house\ndéteste - dog\ndignité - tree\ngraine - moon\ntas - water\n",
        "CREA DETESTE DIGNITE GRAINE TAS",
    ),
    "definitions in capitals": (
        "FRAISE FRUIT ROUGE\nCHAT PETIT FÉLIN\nLYNX GRAND FÉLIN\nCERISE PETIT FRUIT ROUGE\n",
        ASKS,
    ),
}

REAL_LISTS = MISREAD_ONCE | CLUB | TEACHER | SPREADSHEET | PROGRAMS | TITLES | CAPITALS | COLUMNS
