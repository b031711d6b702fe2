<path d="M-90-30h280V90H-90z" fill="#35214f" stroke="none" />
<path d="M50 64C14 60 28 36 22 24q7 2 9 6-2-16 6-25 2 6 6 7Q47 3 54 0q0 9 6 12 4-2 5-7 8 11 4 25 3-5 10-7c-6 14 8 37-29 41z" fill="#8f55d1" stroke="none" />
<path d="M41 56v-8q-9-3-8-15 1-15 17-15t17 15q1 12-8 15v8z" fill="#f5edda" />
<path d="M38 32l9 3q0 7-5 6t-4-9zM62 32l-9 3q0 7 5 6t4-9zM50 42l2.5 5h-5z" fill="#20191a" />
<path d="M43 37v.1M57 37v.1" stroke="#a5e06b" stroke-width="3" />
<path d="M47 51v5M53 51v5M53 19l-2 5 3 3" />
<path d="M16 14l-8 17h6l-4 17 12-22h-7zM84 14l8 17h-6l4 17-12-22h7z" fill="#a5e06b" stroke="none" />
