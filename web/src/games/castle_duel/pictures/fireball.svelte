<path d="M-90 59q140-6 280 0v30H-90z" fill="#7b5c93" />
<path d="M8 5q16 6 27 4l-5-6q20 2 40 15a20 20 0 11-25 31Q30 38 19 36l9-3Q19 28 12 19l12 1z" fill="#e8452c" />
<path d="M28 15q10 4 19 3l-2-5q12 4 22 11a14 14 0 11-17 22q-7-7-14-11l6-2q-9-8-14-18z" fill="#ff9a3c" stroke="none" />
<path d="M46 25q10 1 18 5a8 8 0 11-9 12q-4-8-9-17z" fill="#ffe98a" stroke="none" />
<path d="M14 42l6 3M28 49l5 3M72 7l5 4M87 24l3 3" stroke="#e8452c" stroke-width="2.5" />
