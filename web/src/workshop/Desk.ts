// One open scenario: its text, the steps that led to it, and what the server makes of it.
import { valueAt, withValue } from "../forms/values";
import { messageOf, Unreachable } from "../server";
import type { Json } from "../types";
import type { Draft, DraftProblem, Edit, Reading, Values } from "./draft";
import { checkDraft, keepUnsaved, type ScenarioFile, unsavedOf } from "./files";
import { patched } from "./yaml/patch";

interface Step {
  text: string;
  /** Absent until text that was typed has been read, or if it cannot be. */
  reading?: Reading;
  /** Absent until it has been checked. */
  problems?: DraftProblem[];
}

const MOST_STEPS = 500;
const RUN_PAUSE = 1500;
const CHECK_DELAY = 150;

/** As if whatever is to be written outright had had no value. */
function forgetting(reading: Reading, edits: Edit[]): Reading {
  const without = (values: Json) =>
    edits
      .filter(({ outright, path }) => outright && valueAt(values, path) !== undefined)
      .reduce((all, { path }) => withValue(all, path, "") ?? {}, values) as Values;
  return { ...reading, values: without(reading.values), inherited: without(reading.inherited) };
}

export class Desk {
  /** Why the last change could not be made. */
  failure?: string;
  /** The latest that there are, so that they do not flicker while a check is under way. */
  problems: DraftProblem[] = [];
  /** The file's, when this work began from it. */
  version: string;
  private past: Step[] = [];
  private future: Step[] = [];
  private step: Step;
  private run = { name: "", time: 0 };
  private timer?: ReturnType<typeof setTimeout>;
  private checking?: Promise<void>;

  constructor(
    public file: ScenarioFile,
    private onChange: () => void,
  ) {
    const work = unsavedOf(file.name) ?? file;
    this.version = work.text === file.text ? file.version : work.version;
    this.step = { text: work.text };
    if (this.unsaved) this.past.push({ text: file.text });
  }

  get text(): string {
    return this.step.text;
  }

  get unsaved(): boolean {
    return this.text !== this.file.text;
  }

  get checked(): boolean {
    return this.step.problems !== undefined;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get draft(): Draft | undefined {
    const { text, problems, checked, canUndo, canRedo, change, undo, redo } = this;
    const { reading } = this.step;
    return (
      reading && { ...reading, name: this.file.name, text, problems, checked, canUndo, canRedo, change, undo, redo }
    );
  }

  change = (edits: Edit[], run?: string): void => {
    const { reading } = this.step;
    if (!reading) return;
    const values = edits.reduce<Json>((all, { path, value }) => withValue(all, path, value) ?? {}, reading.values);
    try {
      const text = patched(this.text, forgetting(reading, edits), values as Values);
      this.advance({ text, reading: { ...reading, values: values as Values } }, run);
    } catch (error) {
      this.failure = `That change could not be made. ${messageOf(error)} Make it in the text instead.`;
      this.onChange();
    }
  };

  type = (text: string, run?: string): void => {
    if (text !== this.text) this.advance({ text }, run);
  };

  undo = (): void => this.travel(this.past, this.future);
  redo = (): void => this.travel(this.future, this.past);

  /** The work has been saved as this file. */
  adopt(file: ScenarioFile): void {
    if (file.name !== this.file.name) keepUnsaved(this.file.name, undefined);
    this.file = file;
    this.version = file.version;
    this.settle();
  }

  /** Drops the work for what the file now says, as a step that can be undone. */
  revert = (file: ScenarioFile): void => {
    this.type(file.text);
    this.adopt(file);
  };

  /** Ends when the latest text has been checked, or the server cannot be reached. */
  check = (): Promise<void> => {
    this.checking ??= this.catchUp().finally(() => {
      this.checking = undefined;
    });
    return this.checking;
  };

  private async catchUp(): Promise<void> {
    for (let step = this.step; !step.problems; step = this.step) {
      try {
        const { problems, ...reading } = await checkDraft(step.text, this.file.name);
        Object.assign(step, { problems, reading: reading.rules ? reading : undefined });
      } catch (error) {
        if (error instanceof Unreachable) return;
        step.problems = [{ message: messageOf(error), warning: false }];
      }
      this.problems = this.step.problems ?? this.problems;
      this.onChange();
    }
  }

  private advance(step: Step, run = ""): void {
    const goesOn = run !== "" && run === this.run.name && Date.now() - this.run.time < RUN_PAUSE;
    if (step.text !== this.text) {
      if (!goesOn) this.past = [...this.past.slice(-MOST_STEPS), this.step];
      this.future = [];
      this.run = { name: run, time: Date.now() };
    }
    this.step = step;
    this.settle();
  }

  private travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.step);
    this.step = step;
    this.run.name = "";
    this.settle();
  }

  private settle(): void {
    this.failure = undefined;
    this.problems = this.step.problems ?? this.problems;
    keepUnsaved(this.file.name, this.unsaved ? { text: this.text, version: this.version } : undefined);
    clearTimeout(this.timer);
    this.timer = setTimeout(this.check, CHECK_DELAY);
    this.onChange();
  }
}
