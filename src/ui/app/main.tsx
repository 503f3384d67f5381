import '@fontsource-variable/inter';
import '@fontsource-variable/source-serif-4';
import './tokens.css';
import './base.css';
import {StrictMode} from 'react';
import {createRoot} from 'react-dom/client';
import {showError} from './alerts.ts';
import {App} from './App.tsx';

addEventListener('unhandledrejection', ({reason}) => showError(reason));

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
