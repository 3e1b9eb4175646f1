// Starts the page, or says why it could not.
import('./main.js').catch((error) => {
  const textContent = `The page could not load. Reload it to try again. ${error.message}`;
  Object.assign(document.getElementById('summary') ?? {}, { className: 'problem', textContent });
  document.getElementById('page')?.setAttribute('aria-busy', 'false');
});
