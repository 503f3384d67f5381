import {create} from 'zustand';
import {Cancelled} from '../../workers/connect.ts';

export interface Alert {
  message: string;
  role: 'alert' | 'status';
  action?: {label: string; run: () => void};
}

export const useAlert = create<{alert: Alert | null}>(() => ({alert: null}));

/** Where every failure ends: in front of the user. A cancellation is no failure. */
export function showError(error: unknown, action?: Alert['action']) {
  if (error instanceof Cancelled) return;
  useAlert.setState({alert: {message: error instanceof Error ? error.message : String(error), role: 'alert', action}});
}

export const showNotice = (message: string, action?: Alert['action']) =>
  useAlert.setState({alert: {message, role: 'status', action}});

export const dismissAlert = () => useAlert.setState({alert: null});
