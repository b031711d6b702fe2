<!-- @component For a card that an operator has added. -->
<path d="M30 9h40v24q0 18-20 26-20-8-20-26z" fill="#2f6fb5" />
<path d="M41 44V21h5v4h2v-4h4v4h2v-4h5v23h-6v-8h-6v8z" fill="#ffd45e" />
