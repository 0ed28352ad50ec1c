import { useEffect, useRef } from "preact/hooks";
import { Button } from "../shell/buttons";
import { t } from "../shell/language";
import { hasPainted, replayStage } from "./loop";
import { keep } from "./open";
import { Arrows, Letters } from "./pad";
import { focusScreen, Screen } from "./screen";
import { type Guest, guest, welcome } from "./session";
import { Shelf } from "./shelf";
import { isMuted, toggleMute } from "./sound";

export function PlayView() {
  const stage = useRef<HTMLDivElement>(null);
  // Enter and Space are then the console's, and not those of the link or button that led here.
  useEffect(focusScreen, [guest.value]);
  const thenPlay = (action: () => unknown) => async () => {
    await action();
    focusScreen();
  };
  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : stage.current?.requestFullscreen();
  return (
    <div class={hasPainted.value ? "play" : "play starting"}>
      <div class="stage" ref={stage}>
        {guest.value && <GuestBar guest={guest.value} />}
        <Screen />
        <Arrows />
        <Letters />
        <div class="tools">
          <Button
            icon={isMuted.value ? "silence" : "sound"}
            label={
              isMuted.value ? t("Turn sound on", "Bật tiếng") : t("Turn sound off", "Tắt tiếng")
            }
            action={thenPlay(toggleMute)}
          />
          {document.fullscreenEnabled && (
            <Button
              icon="expand"
              label={t("Full screen", "Toàn màn hình")}
              action={thenPlay(toggleFullScreen)}
            />
          )}
        </div>
      </div>
      {hasPainted.value && <Shelf />}
    </div>
  );
}

function GuestBar({ guest }: { guest: Guest }) {
  const skip = () => {
    replayStage.value = "skipping";
  };
  return (
    <div class="banner guest">
      <p role="status">{describe(guest)}</p>
      {guest.kind === "trial" && (
        <Button primary action={() => keep(guest.sources)}>
          {t("Keep", "Giữ lại")}
        </Button>
      )}
      {guest.kind === "replay" && replayStage.value === "playing" && (
        <Button action={skip}>{t("Skip to the end", "Đến cuối")}</Button>
      )}
      <Button
        icon="close"
        label={t("Back to my console", "Về máy của tôi")}
        action={() => welcome(undefined)}
      />
    </div>
  );
}

function describe(guest: Guest): string {
  if (guest.kind === "trial") {
    const names = guest.sources.map(({ name }) => name).join(", ");
    return t(`Trying ${names}. Nothing is saved.`, `Đang thử ${names}. Không lưu gì.`);
  }
  return replayStage.value === "ended"
    ? t(`${guest.name} has ended.`, `${guest.name} đã hết.`)
    : t(`Playing ${guest.name}`, `Đang phát ${guest.name}`);
}
