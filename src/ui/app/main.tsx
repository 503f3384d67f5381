import '@fontsource-variable/inter';
import '@fontsource-variable/source-serif-4';
import './tokens.css';
import './base.css';
import {StrictMode} from 'react';
import {createRoot} from 'react-dom/client';
import {start} from '../saving/start.ts';
import {showError} from './alerts.ts';
import {App} from './App.tsx';

addEventListener('unhandledrejection', ({reason}) => showError(reason));
void start();

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
