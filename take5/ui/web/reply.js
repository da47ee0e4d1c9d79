// Carries a reply. Streamlit may load this before or after the runtime, which draws it.
export default ({ data, parentElement }) => {
  (window.take5Replies ??= []).push([parentElement, data]);
  dispatchEvent(new Event("take5-reply"));
};
