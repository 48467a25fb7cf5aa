export function Shell() {
  return <main />;
}
