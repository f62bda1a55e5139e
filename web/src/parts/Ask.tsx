// Dialogs that ask one thing. Each closes when its task has succeeded, and otherwise shows why not.
import { useState } from "preact/hooks";
import { TextBox } from "./Boxes";
import { Dialog } from "./Dialog";

interface Asking {
  title: string;
  action: string;
  onClose(): void;
}

export function AskText(props: Asking & { label: string; initial?: string; onAnswer(text: string): Promise<unknown> }) {
  const [text, setText] = useState(props.initial ?? "");
  return (
    <Dialog
      title={props.title}
      onClose={props.onClose}
      onSubmit={() => props.onAnswer(text).then(props.onClose)}
      submit={props.action}
    >
      <TextBox label={props.label} autofocus value={text} onChange={setText} />
    </Dialog>
  );
}

export function Confirm(props: Asking & { question: string; onAnswer(): Promise<unknown> }) {
  return (
    <Dialog
      title={props.title}
      onClose={props.onClose}
      onSubmit={() => props.onAnswer().then(props.onClose)}
      actions={
        <>
          <button type="button" autofocus onClick={props.onClose}>
            Cancel
          </button>
          <button type="submit" class="danger">
            {props.action}
          </button>
        </>
      }
    >
      <p>{props.question}</p>
    </Dialog>
  );
}
