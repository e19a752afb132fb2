/** The colours of one material: in the light, in the shade, and the line round it. */
export type Hue = readonly [light: string, shade: string, line: string];

export const RED: Hue = ['#f8615a', '#dc4345', '#8f2327'];
export const PINK: Hue = ['#ff9cbe', '#f377a4', '#a32a5c'];
export const ORANGE: Hue = ['#ff9433', '#ef7519', '#9c420a'];
export const AMBER: Hue = ['#f5b25e', '#e0933b', '#8a4a12'];
export const YELLOW: Hue = ['#ffdc4a', '#f6ba22', '#94620a'];
export const LIME: Hue = ['#c9e55a', '#a6cc3b', '#557514'];
export const GREEN: Hue = ['#74d364', '#4fb553', '#226b35'];
export const TEAL: Hue = ['#52d3c2', '#2fb2a8', '#146462'];
export const SKY: Hue = ['#cdeeff', '#a2d8f7', '#3a7bb0'];
export const BLUE: Hue = ['#66b7f8', '#4595e2', '#1d4690'];
export const VIOLET: Hue = ['#bd8cf0', '#9f68dc', '#53288a'];
export const BROWN: Hue = ['#ad7648', '#8e5a34', '#4f2e17'];
export const CREAM: Hue = ['#fff1da', '#f5dbb2', '#8a6238'];
export const WHITE: Hue = ['#ffffff', '#dfe6f2', '#5a6c88'];
export const GREY: Hue = ['#d0cbdb', '#b1aac2', '#575066'];
export const DARK: Hue = ['#574a5c', '#41354a', '#261b26'];
