mod accounts;
mod admin;
mod guards;
mod planet;
mod rankings;
