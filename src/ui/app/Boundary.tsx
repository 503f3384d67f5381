import {Component, type ReactNode} from 'react';

/** Keeps a view that fails to load or draw from taking the page, and the loaded data, with it. */
export class Boundary extends Component<{children: ReactNode}, {error: Error | null}> {
  override state: {error: Error | null} = {error: null};

  static getDerivedStateFromError = (error: Error) => ({error});

  override render() {
    const {error} = this.state;
    if (!error) return this.props.children;
    return (
      <p role="alert" className="warning">
        This view could not be shown: {error.message}{' '}
        <button className="link" onClick={() => this.setState({error: null})}>
          Try again
        </button>
      </p>
    );
  }
}
