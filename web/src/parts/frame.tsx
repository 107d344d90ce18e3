// What every screen has: a name, a title and a theme; and, for most, a bar along the top.

import type { ComponentChildren, HTMLAttributes } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { say } from "../lib/text.ts";
import { go, goBack } from "../navigation.ts";
import { Button } from "./buttons.tsx";

interface ScreenProps extends HTMLAttributes<HTMLDivElement> {
  name: string;
  title: string;
  theme?: string;
}

export function Screen({ name, title, theme = "plain", ...props }: ScreenProps) {
  useLayoutEffect(() => {
    document.title = title;
    document.body.dataset.theme = theme;
    // A `:has()` on the root would search all the drawings again at every change to the page.
    document.documentElement.dataset.showing = name;
  }, [name, title, theme]);
  return <div key={name} data-screen={name} {...props} />;
}

export const HomeButton = ({ onTap = () => go("/") }: { onTap?: () => unknown }) => (
  <Button data-key="home" label={say("page.home")} icon="icon-home" class="round" onTap={onTap} />
);

interface TopBarProps {
  title: string;
  onHome?: () => unknown;
  /** Several screens lead here, so its button returns to whichever did. */
  back?: boolean;
  children?: ComponentChildren;
}

export const TopBar = ({ title, onHome, back, children }: TopBarProps) => (
  <header class="top-bar">
    {back ? (
      <Button
        data-key="home"
        label={say("page.back")}
        icon="icon-back"
        class="round"
        onTap={goBack}
      />
    ) : (
      <HomeButton onTap={onHome} />
    )}
    <h1>{title}</h1>
    {children}
  </header>
);
