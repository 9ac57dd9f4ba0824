export const title = {
  en: { name: 'Nim', tagline: 'Take up to three sticks. The last stick wins.' },
  de: { name: 'Nim', tagline: 'Nimm bis zu drei Hölzer. Das letzte Holz gewinnt.' },
};
