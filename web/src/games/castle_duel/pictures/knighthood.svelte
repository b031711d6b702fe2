<path d="M-90 58q140-8 280 0v30H-90z" fill="#8dbb55" />
<path d="M76 62V12" stroke="#6b3b21" stroke-width="3" />
<path d="M76 2l3 10h-6z" fill="#eef3f6" />
<path d="M77 14h18l-5 5 5 5H77z" fill="#ffb938" />
<path d="M49 15Q48 0 32 3q-11 3-12 17 7-7 12-5 5-5 12 3z" fill="#c92f45" />
<path d="M30 66q0-18 21-18t21 18z" fill="#aab6c0" />
<path d="M36 48V28q0-15 15-15t15 15l3 8-4 12q-14 6-29 0z" fill="#dfe6eb" />
<path d="M45 27h21l1 5H45z" fill="#20191a" />
<path d="M53 38v6M58 38v6M63 38v5M41 24q1-6 7-7" />
<path d="M12 36h27v12q0 10-13.5 15Q12 58 12 48z" fill="#2f6fb5" />
<path d="M13 50l12.5-9L38 50l-3 5-9.5-7-9.5 7z" fill="#ffb938" />
