SLOTS = (
    *(
        f"{tense}:{n}{number}"
        for tense in ("Ip", "Iq", "If", "K", "Sp")
        for number in "sp"
        for n in "123"
    ),
    *("P", "Q:m:s", "Q:f:s", "Q:m:p", "Q:f:p", "Is:3s", "Is:3p"),
)
