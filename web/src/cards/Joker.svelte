<!-- @component The jester, inside a card's SVG. -->
<script lang="ts"></script>

<g stroke="#191c24" stroke-width="1.1" stroke-linejoin="round" stroke-linecap="round">
  <g transform="translate(50 76) scale(.94)">
    <path fill="#c8202b" d="M-12 14-29 30-13 28-14 44 0 30 14 44 13 28 29 30 12 14Z" />
    <path fill="#27407f" d="M-9 16-14 44 0 30ZM12 14 29 30 13 28 4 20Z" />
    <path fill="#fdf3df" d="M-15-10C-17 8-9 23 0 25 9 23 17 8 15-10Z" />
    <path fill="#edb945" d="M-9-14C-13-30-8-48 11-53 4-44 11-30 9-14Z" />
    <path fill="#c8202b" d="M0-14C-4-36-26-42-30-17-24-24-18-20-16-9Z" />
    <path fill="#27407f" d="M0-14C4-36 26-42 30-17 24-24 18-20 16-9Z" />
    <path fill="#edb945" d="M-17-12Q0-20 17-12L16-6Q0-13-16-6Z" />
    <g fill="#edb945">
      <circle cx="-30" cy="-14" r="3.3" />
      <circle cx="30" cy="-14" r="3.3" />
      <circle cx="13" cy="-53" r="3.3" fill="#c8202b" />
      <circle cx="-14" cy="46" r="2.6" />
      <circle cx="14" cy="46" r="2.6" />
      <circle cx="-30" cy="31" r="2.6" />
      <circle cx="30" cy="31" r="2.6" />
    </g>
    <path fill="#f0a59b" stroke="none" d="M-13 7a3 3 0 1 0 0-.1ZM7 7a3 3 0 1 0 0-.1Z" />
    <path fill="none" d="M-10 0q3.5-4 7 0M3 0q3.5-4 7 0M0 2l-2 5h3" />
    <path fill="#c8202b" d="M-7.5 11q7.5 3 15 0-2 7-7.5 7t-7.5-7Z" />
  </g>
</g>
