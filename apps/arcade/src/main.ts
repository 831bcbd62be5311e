const page = document.documentElement;
const asked = [...new URLSearchParams(location.search).getAll('lang'), ...navigator.languages];
page.lang =
  asked.map((tag) => tag.slice(0, 2).toLowerCase()).find((code) => code === 'en' || code === 'fr') ?? 'en';

document.querySelector('button')?.addEventListener('click', () => {
  page.lang = page.lang === 'fr' ? 'en' : 'fr';
  // Only a choice made here is passed on: otherwise each game keeps the language it has.
  for (const link of document.querySelectorAll('a')) link.search = `?lang=${page.lang}`;
});
