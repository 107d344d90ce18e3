// What every screen has: a name, a title and a look; and, for most, a bar along the top.

import type { ComponentChildren, HTMLAttributes } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { say } from "../lib/text.ts";
import { go } from "../navigation.ts";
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
  }, [title, theme]);
  return <div key={name} data-screen={name} {...props} />;
}

export const HomeButton = ({ onTap = () => go("/") }: { onTap?: () => unknown }) => (
  <Button data-key="home" label={say("page.home")} icon="icon-home" class="round" onTap={onTap} />
);

interface TopBarProps {
  title: string;
  onHome?: () => unknown;
  children?: ComponentChildren;
}

export const TopBar = ({ title, onHome, children }: TopBarProps) => (
  <header class="top-bar">
    <HomeButton onTap={onHome} />
    <h1>{title}</h1>
    {children}
  </header>
);
